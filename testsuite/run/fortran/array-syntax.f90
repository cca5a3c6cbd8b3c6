! Array syntax in 'kernels', and internal procedures that use their host's
! variables.

program forms
  use, intrinsic :: ieee_arithmetic
  implicit none
  integer, parameter :: n = 300
  real, allocatable :: a(:), b(:), c(:, :)
  integer :: i

  allocate (a(n), b(n), c(n, 3))
  call assignments
  call extrema
  call host_association(n, 3)
contains
  subroutine assignments
    logical :: some, every
    real :: total

    b = [(i - 100, i = 1, n)]
    !$acc kernels
    a = b + 1
    where (b > 0)
      b = 1
    elsewhere
      b = a
    end where
    a(2:n) = a(n - 1:1:-1)
    forall (i = 1:n, b(i) > 0) b(i) = b(n + 1 - i) + 2
    do concurrent (i = 1:n)
      c(i, 2) = i
    end do
    total = sum(c(:, 2))
    some = any(a > 199.5)
    every = all(a > -98)
    !$acc end kernels
    if (a(1) /= -98 .or. a(2) /= 200 .or. a(n) /= -98) error stop 1
    if (b(1) /= -98 .or. b(101) /= 3 .or. b(n) /= -96) error stop 2
    if (total /= n * (n + 1) / 2 .or. .not. some .or. every) error stop 3
  end subroutine

  subroutine extrema
    real :: nan, r(6)

    nan = ieee_value(nan, ieee_quiet_nan)
    a = [(mod(7 * i, 101), i = 1, n)]
    a(1:5) = nan
    b = nan
    c = spread(a, 2, 3)
    c(9, 3) = -4
    !$acc kernels
    r(1) = maxval(a)
    r(2) = minval(c)
    r(3) = maxval(b)
    r(4) = maxval(a, a > 200)
    r(5) = minval(c(1:5, :))
    r(6) = maxval(c, c < 50)
    !$acc end kernels
    if (r(1) /= 100 .or. r(2) /= -4 .or. r(6) /= 49) error stop 4
    if (.not. all(ieee_is_nan(r([3, 5]))) .or. r(4) /= -huge(r)) error stop 5
  end subroutine
end program

subroutine host_association(n, factor)
  implicit none
  integer, intent(in) :: n, factor
  integer :: x(n), offset, i

  offset = 7
  !$acc parallel loop
  do i = 1, n
    call store(i)
  end do
  if (any(x /= [(factor * i + offset, i = 1, n)])) error stop 6
contains
  integer function scaled(k)
    !$acc routine seq
    integer, intent(in) :: k
    scaled = factor * k
  end function

  subroutine store(k)
    !$acc routine seq
    integer, intent(in) :: k
    if (k > n) return
    x(k) = scaled(k) + offset
  end subroutine
end subroutine
