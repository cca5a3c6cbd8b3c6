! Heat spreading along a rod whose ends are insulated.
!
!   gfortran -O2 -fplugin=accplugin.so heat.f90 -laccrt

program heat
  implicit none
  integer, parameter :: n = 1000, steps = 100
  real(8), allocatable :: u(:), flux(:)
  real(8) :: total
  integer :: i, step

  allocate (u(n), flux(0:n), source=0d0)
  u(n / 2) = 1

  !$acc data copy(u) copyin(flux)
  do step = 1, steps
    !$acc parallel loop async
    do i = 1, n - 1
      flux(i) = 0.25d0 * (u(i) - u(i + 1))
    end do
    !$acc parallel loop async
    do i = 1, n
      u(i) = u(i) + flux(i - 1) - flux(i)
    end do
  end do
  !$acc wait

  total = 0
  !$acc parallel loop reduction(+:total)
  do i = 1, n
    total = total + u(i)
  end do
  !$acc end data

  print '(a, f8.6, a, f8.6)', 'peak ', maxval(u), ', total ', total
  if (abs(total - 1) > 1d-12) error stop 'heat was lost'
end program heat
