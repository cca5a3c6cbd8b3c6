/* { dg-env ACCRT_EMU_CHECK race,uninit } { dg-output {coulomb: right} } */

#include "../../../examples/hicuda/coulomb.c"
