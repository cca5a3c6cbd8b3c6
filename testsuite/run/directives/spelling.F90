! A source as people save it: with a byte-order mark and CRLF line ends.
#define QUEUE 3
program main
  use openacc
  implicit none
  integer :: a(2), i
  a = 0
  ! The next line is no directive: !$acc wait
	!$ACC SET	& ! naïve
  ! A comment, and then a blank line.

  !$Acc & Default_&
  !$acc&Async(QUEUE) ! ünï &
  if (acc_get_default_async() /= 3 .or. _OPENACC /= 202506) error stop 1
  include 'aux/sum.inc'
#include "aux/sum.inc"
  !$acc end parallel loop
  if (any(a /= 8) .or. __LINE__ /= 18) error stop 2
end program
