! Numeric and array intrinsics give the host's results.

module formulas
  implicit none
  integer, parameter :: results = 30
contains
  subroutine evaluate(r, k)
    !$acc routine seq
    real(8), intent(out) :: r(results)
    integer, intent(in) :: k
    real(8) :: x, v(4), m(2, 2)
    complex(8) :: z
    character(4) :: word

    x = k * 0.75d0 - 2.125d0
    z = cmplx(x, k, 8)
    v = [x, 2d0, -x, real(k, 8)]
    m = reshape(v, [2, 2])
    word = 'ab' // achar(96 + k)
    r(1) = abs(x) + sign(2d0, x) + dim(x, 1d0)
    r(2) = mod(x, 0.5d0) + modulo(x, 0.5d0) + modulo(-k, 3)
    r(3) = nint(x) + floor(x) + ceiling(x) + aint(x) + anint(x)
    r(4) = x**k + x**3 + k**k + 2**k
    r(5) = abs(x)**x + real(x, 4)**(-k)
    r(6) = sqrt(abs(x)) + exp(x) + log(abs(x)) + log10(abs(x))
    r(7) = sin(x) + cos(x) + tan(x) + atan2(x, 1d0) + tanh(x)
    r(8) = erf(x) + gamma(abs(x)) + hypot(x, 1d0)
    r(9) = abs(z) + aimag(conjg(z) * z**2) + real(1 / z)
    r(10) = real(exp(z)) + aimag(sqrt(z))
    r(11) = ishft(k, 3) + ibits(k, 1, 2) + popcnt(k) + leadz(k) + ibset(k, 5)
    r(12) = merge(x, -x, btest(k, 0)) + max(x, 0d0, -1d0)
    r(13) = exponent(x) + fraction(x) + scale(x, k)
    r(14) = sum(v) + product(v)
    r(15) = maxval(v) - minval(v, mask=v > 0)
    r(16) = maxloc(v, 1) + 10 * minloc(v, 1)
    r(17) = dot_product(v, v(4:1:-1)) + norm2(v)
    r(18) = count(v > 1) + merge(1, 0, any(v < -1) .or. all(v /= 0))
    m = matmul(m, transpose(m))
    r(19:22) = [m(:, 1), m(:, 2)]
    v(2:4) = v(1:3)
    where (v < 0) v = 0
    r(23:26) = v
    r(27) = transfer(real(x, 4), 1)
    r(28) = iachar(word(3:3)) + len_trim(word)
    r(29) = merge(1, 0, word == 'abc')
    r(30) = size(m) + epsilon(x)
  end subroutine
end module

program intrinsics
  use formulas
  implicit none
  real(8) :: got(results, 6), expected(results)
  integer :: k, i

  !$acc parallel loop copyout(got)
  do k = 1, 6
    call evaluate(got(:, k), k)
  end do

  do k = 1, 6
    call evaluate(expected, k)
    do i = 1, results
      if (abs(got(i, k) - expected(i)) <= 1d-6 * abs(expected(i))) cycle
      print *, 'result', i, 'of', k, 'is', got(i, k), 'not', expected(i)
      error stop 1
    end do
  end do
end program
