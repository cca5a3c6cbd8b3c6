! The report names what no clause says, at the directive's line.

subroutine report(n, a, b, total, last)
  implicit none
  integer, intent(in) :: n
  real, intent(in) :: a(n, n)
  real :: b(n), total, last, scratch
  integer :: i, j

  !$acc parallel reduction(+:total)
  ! { dg-remark {implicit copyin\(a\)} .-1 }
  ! { dg-remark {implicit copy\(total\)} .-2 }
  ! { dg-remark {implicit firstprivate\(n\)} .-3 }
  !$acc loop gang
  do j = 1, n ! { dg-remark {implicit reduction\(\+:total\)} .-1 }
    !$acc loop private(j) reduction(+:total)
    do i = 1, n ! { dg-warning {'j' is private but not set} .-1 }
      total = total + a(i, j)
    end do
  end do
  !$acc end parallel

  !$acc kernels
  ! { dg-remark {implicit copy\(last\)} .-1 }
  ! { dg-bogus {implicit \w+\((scratch|i)\)} .-2 }
  do i = 1, n
    scratch = 2 * b(i)
    b(i) = scratch + 1
    last = scratch
  end do
  !$acc end kernels
end subroutine
