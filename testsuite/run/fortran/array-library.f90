! The intrinsics that gfortran leaves to its library give the host's results.

module library_calls
  use, intrinsic :: ieee_arithmetic
  implicit none
  integer, parameter :: results = 52
contains
  subroutine evaluate(r, k)
    !$acc routine seq
    real, intent(out) :: r(results)
    integer, intent(in) :: k
    real :: a(3, 4), b(4, 3), automatic(k)
    real, target :: v(4)
    real, pointer :: p(:)
    complex :: z(2, 2)
    character(9) :: word
    integer :: i

    v = [real(k), 7.0, -2.0, 7.0]
    a = reshape([(real(mod(5 * i * k, 13)), i = 1, 12)], [3, 4])
    r(1:2) = maxloc(a) + 10 * minloc(a, a > 2) + 100 * findloc(a, 10.0)
    r(3:6) = maxval(a, dim=1) + maxloc(a, 1, back=.true.) + count(a > 3, 1)
    r(7:9) = minval(a, 2, a > 8) + product(a, 2) + merge(1, 0, any(a > 11, 2))
    r(10:13) = cshift(v, -k) + 10 * eoshift(v, 2, 5.0)
    b = cshift(spread(v, 2, 3), [1, 2, 3], 1) + eoshift(transpose(a), -1, dim=2)
    r(14:25) = reshape(b, [12])
    b = reshape(v, [4, 3], pad=[1.0, 2.0], order=[2, 1])
    r(26:37) = pack(b, b /= 7, r(14:25))
    r(38:41) = unpack(v, v > 2, 0.0) + sum(pack(v, v > 0))
    r(42:44) = matmul(a, v) + matmul(v, b)
    z = cmplx(k, 1)
    z = matmul(z, z)
    automatic = 2
    r(45) = aimag(z(1, 2)) + sum(automatic)
    p => v(1:2 + k)
    r(46) = merge(1, 0, associated(p, v))

    word = '  a' // achar(97 + k) // 'ab'
    r(47) = index(word, 'ab') + 10 * index(word, 'ab', .true.)
    r(48) = scan(word, 'cb') + 10 * verify(adjustr(word), ' a')
    word = trim(adjustl(word)) // 'x'
    select case (word)
    case ('ac':'ad')
      r(49) = 1
    case ('ababx')
      r(49) = 2
    case default
      r(49) = 3
    end select
    r(50) = ishftc(29 + k, -2, 5) + ishftc(k, 7, 12)
    r(51) = sind(100.0 * k) + cosd(45.0 * k) + tand(20.0 * k)
    r(52) = merge(1, 0, ieee_value(v(1), ieee_negative_inf) < -huge(v))
    if (k > 2) print *, v
  end subroutine
end module

program array_library
  use library_calls
  implicit none
  real :: got(results, 2), expected(results)
  real, allocatable :: a(:, :), b(:, :), c(:, :), sums(:)
  integer :: k, step

  !$acc parallel loop copyout(got)
  do k = 1, 2
    call evaluate(got(:, k), k)
  end do
  do k = 1, 2
    call evaluate(expected, k)
    if (all(abs(got(:, k) - expected) <= 1e-5 * abs(expected))) cycle
    print *, k, got(:, k) - expected
    error stop 1
  end do

  allocate (a(40, 40), b(40, 40), c(40, 40), sums(40))
  a = reshape([(mod(k, 7), k = 1, size(a))], shape(a))
  !$acc kernels
  do step = 1, 2
    b = cshift(a, step, 2) ! { dg-remark "loop is parallel" }
    c = matmul(a, b) ! { dg-remark "loop is parallel" }
    sums = maxval(c, 1) ! { dg-remark "loop is parallel" }
    b = c + spread(sums, 1, 40)
  end do
  !$acc end kernels
  if (any(c /= matmul(a, cshift(a, 2, 2)))) error stop 2
  if (any(b(7, :) /= c(7, :) + maxval(c, 1))) error stop 3
end program
