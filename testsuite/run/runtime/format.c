/* { dg-additional-sources ../../runtime/format/format-1.s }
   { dg-devices host multicore nvidia } */

#include "../../runtime/format/main.c"
