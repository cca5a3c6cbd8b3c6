/* { dg-env ACCRT_EMU_CHECK race,uninit } { dg-output {sad: right} } */

#include "../../../examples/hicuda/sad.c"
