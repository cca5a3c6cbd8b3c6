! Every kind of array as the operand of a region.

program arrays
  implicit none
  integer, parameter :: n = 37
  integer, allocatable, target :: a(:, :)
  integer, pointer :: p(:, :)
  integer :: fixed(-3:n), i, j

  allocate (a(0:n, -2:4))
  !$acc parallel loop collapse(2) copyout(a)
  do j = lbound(a, 2), ubound(a, 2)
    do i = lbound(a, 1), ubound(a, 1)
      a(i, j) = 100 * j + i
    end do
  end do
  if (a(0, -2) /= -200 .or. a(n, 4) /= 400 + n) error stop 1

  p => a
  !$acc parallel loop copy(p(:, 1:2))
  do i = n, 0, -2
    p(i, 1) = -p(i, 2)
  end do
  if (a(n, 1) /= -200 - n .or. a(n - 1, 1) /= 99 + n) error stop 2

  a = 1
  !$acc data copy(a)
  call assumed_shape(a)
  call assumed_shape(a(:, 0:1))
  call explicit_shape(a, n + 1, 7)
  call assumed_size(a(:, 4), n + 1)
  !$acc end data
  if (any(a(:, -2) /= 21) .or. any(a(:, 1) /= 61)) error stop 3
  if (any(a(:, 4) /= -81)) error stop 4

  fixed = 0
  !$acc parallel loop copy(fixed(5:9))
  do i = 5, 9
    fixed(i) = i
  end do
  if (sum(fixed) /= 35) error stop 5

  call automatic(n)
  call reallocated(a)
  if (any(shape(a) /= [3, 2]) .or. any(a /= 6)) error stop 6
contains
  subroutine assumed_shape(x)
    integer, intent(inout) :: x(:, :)
    integer :: i, j
    !$acc parallel loop present(x)
    do j = 1, size(x, 2)
      !$acc loop
      do i = 1, size(x, 1)
        x(i, j) = 10 * (x(i, j) / 10 + 1) + 1
      end do
    end do
  end subroutine

  subroutine explicit_shape(x, rows, columns)
    integer, intent(in) :: rows, columns
    integer, intent(inout) :: x(rows, columns)
    integer :: i, j
    !$acc parallel loop tile(8, 2)
    do j = 1, columns
      do i = 1, rows
        x(i, j) = x(i, j) + 10 * j
      end do
    end do
  end subroutine

  subroutine assumed_size(x, count)
    integer, intent(in) :: count
    integer, intent(inout) :: x(*)
    integer :: i
    !$acc parallel loop present(x(1:count))
    do i = 1, count
      x(i) = -x(i)
    end do
  end subroutine

  subroutine automatic(count)
    integer, intent(in) :: count
    real :: x(count)
    integer :: i
    !$acc parallel loop
    do i = 1, count
      x(i) = i
    end do
    if (sum(x) /= count * (count + 1) / 2) error stop 7
  end subroutine

  subroutine reallocated(x)
    integer, allocatable, intent(inout) :: x(:, :)
    deallocate (x)
    allocate (x(3, 2))
    !$acc serial
    x = size(x)
    !$acc end serial
  end subroutine
end program
