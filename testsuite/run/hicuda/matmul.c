/* { dg-env ACCRT_EMU_CHECK race,uninit } { dg-env ACCRT_COMPARE 1 }
   { dg-output {matmul: right} } */

#include "../../../examples/hicuda/matmul.c"
