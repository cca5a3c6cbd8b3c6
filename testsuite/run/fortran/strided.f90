! Arguments and pointers that skip elements of an array that is present.

program strided
  implicit none
  integer, target :: a(12, 10)
  integer :: expected(12, 10)
  integer, pointer :: row(:)
  integer :: i

  a = 0
  row => a(3, :)
  !$acc data copy(a)
  call increment(a(2:11:3, 2:9))
  call increment(a(12:1:-1, 10:9:-1))
  !$acc parallel loop
  do i = 1, 10
    row(i) = row(i) + 1000
  end do
  !$acc end data

  expected = 0
  expected(2:11:3, 2:9) = spread([(i, i = 1, 4)], 2, 8)
  expected(:, 9:10) = expected(:, 9:10) + spread([(13 - i, i = 1, 12)], 2, 2)
  expected(3, :) = expected(3, :) + 1000
  if (any(a /= expected)) error stop 1
contains
  subroutine increment(x)
    integer, intent(inout) :: x(:, :)
    integer :: i, j
    !$acc parallel loop collapse(2)
    do j = 1, size(x, 2)
      do i = 1, size(x, 1)
        x(i, j) = x(i, j) + i
      end do
    end do
  end subroutine
end program
