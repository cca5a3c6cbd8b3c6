! The profile advises a data region for the loop that lacks one, and only there.
! { dg-devices emu nvidia } { dg-env ACCRT_PROFILE 1 }
! { dg-output {\n +8 [^\n]* 0\.032 +0\.016 [^\n]*profile\.f90:13 parallel\n} }
! { dg-output {\n +!\$acc data( copyin\(a\)| copy\(b\)){2}\n$} }
program main
  implicit none
  real :: a(500), b(500), c(500)
  integer :: step, i
  a = 1
  b = 0
  !$acc data copyout(c)
  do step = 1, 8
    !$acc parallel loop copyin(a) copy(b)
    do i = 1, 500
      b(i) = b(i) + a(i)
      c(i) = b(i)
    end do
  end do
  !$acc end data
  if (any(c /= 8)) error stop 1
end program
