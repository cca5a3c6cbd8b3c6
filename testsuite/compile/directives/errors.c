/* Each wrong directive gets one message, at its own line.  { dg-also-c++ } */

void
grammar (int n)
{
#pragma acc paralel /* { dg-error "unknown directive 'paralel'; did you mean 'parallel'" } */
#pragma acc enter dta copyin(n) /* { dg-error "did you mean 'enter data'" } */
#pragma acc parallel lopo /* { dg-error "did you mean 'loop'" } */
#pragma acc update copy(n) /* { dg-error "'copy' is not a clause of 'update'" } */
#pragma acc data \
    coyp(n) /* { dg-error "unknown clause 'coyp' of 'data'; did you mean 'copy'" } */
#pragma acc wait(1 /* { dg-error "unmatched" } */
  _Pragma ("acc shutdwn") /* { dg-error "did you mean 'shutdown'" } */
  n++;
}
