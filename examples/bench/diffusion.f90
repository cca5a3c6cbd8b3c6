! A step of diffusion with a varying coefficient, on assumed-shape arrays.
module diffusion_step
  use iso_c_binding
  implicit none

contains

  subroutine step(next, cur, kappa)
    real(c_double), intent(inout) :: next(:, :)
    real(c_double), intent(in) :: cur(:, :), kappa(:, :)
    integer :: i, j

    !$acc parallel loop collapse(2) present(next, cur, kappa)
    do j = 2, size(cur, 2) - 1
      do i = 2, size(cur, 1) - 1
        next(i, j) = cur(i, j) + kappa(i, j) * (cur(i - 1, j) + cur(i + 1, j) &
          + cur(i, j - 1) + cur(i, j + 1) - 4 * cur(i, j))
      end do
    end do
    !$acc end parallel loop
  end subroutine

  subroutine diffusion(nx, ny, next, cur, kappa) bind(c)
    integer(c_int), value :: nx, ny
    real(c_double), intent(inout) :: next(nx, ny)
    real(c_double), intent(in) :: cur(nx, ny), kappa(nx, ny)

    call step(next, cur, kappa)
  end subroutine

end module
