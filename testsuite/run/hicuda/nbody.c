/* { dg-env ACCRT_EMU_CHECK race,uninit } { dg-output {nbody: right} } */

#include "../../../examples/hicuda/nbody.c"
