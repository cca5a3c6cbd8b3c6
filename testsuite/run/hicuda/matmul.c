/* { dg-env ACCRT_EMU_CHECK race,uninit } { dg-output {matmul: right} } */

#include "../../../examples/hicuda/matmul.c"
