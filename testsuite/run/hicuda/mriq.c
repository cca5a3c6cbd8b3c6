/* { dg-env ACCRT_EMU_CHECK race,uninit } { dg-output {mriq: right} } */

#include "../../../examples/hicuda/mriq.c"
