/* { dg-env ACCRT_EMU_CHECK race,uninit } { dg-output {tpacf: right} } */

#include "../../../examples/hicuda/tpacf.c"
