/* { dg-env ACCRT_EMU_CHECK race,uninit } { dg-output {padded: right} } */

#include "../../../examples/hicuda/transpose.c"
