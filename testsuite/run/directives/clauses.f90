! What gfortran's own grammar refuses.
! { dg-additional-options "-fplugin-arg-accplugin-lenient" }
module routines
  implicit none
contains
  integer function place (x)
    !$acc routine seq bind(On_Device)
    integer, value :: x
    place = x + 1
  end function

  integer function on_device (x)
    !$acc routine seq nohost
    integer, value :: x
    on_device = x + 2
  end function

  subroutine bump (a, n)
    integer :: n, a(*)
    !$acc declare copy(a(2:n))
    type pair
      integer :: first = 1
    end type
    integer :: i
    !$acc parallel loop present(a(2:n))
    do i = 2, n
      a(i) = a(i) + 1
    end do
  end subroutine

  subroutine count_into (bins, n)
    integer :: bins(:), n, i
    !$acc parallel loop gang(n) reduction(+:bins)
    do i = 1, n
      bins(1 + mod(i, size(bins))) = bins(1 + mod(i, size(bins))) + 1
    end do
    !$acc end parallel
  end subroutine
end module

program main
  use routines
  use accel_lib
  implicit none
  type totals
    real :: sum
    integer :: count
  end type
  type(totals) :: t
  integer :: a(6, 6), bins(4), i, j, result
  integer, allocatable :: most(:)
  logical :: seen(3), offloads

  !$acc init if(.true.)
  !$acc set device_num(0) default_async(2)
  if (acc_get_default_async() /= 2) error stop 1
  offloads = acc_get_device_type() /= acc_device_host

  a = -1
  !$acc data create(zero: a)
  !$acc parallel loop num_gangs(2, 2) collapse(force: 2)
  do j = 2, 5
    result = 10 * j
    do i = 2, 5
      a(i, j) = result + i
    end do
  end do
  !$acc update self(a(2, 1:6:2)) async
  !$acc wait(devnum: 0: queues: 2) if(.true.)
  if (offloads .and. any(a(2, :) /= [0, -1, 32, -1, 52, -1])) error stop 2
  if (offloads .and. a(3, 3) /= -1) error stop 3
  !$acc end data

  a = -1
  !$acc kernels copyout(a(2:3, 2:3)) self(.false.)
  a(2:3, 2:3) = 7
  !$acc endkernels
  if (count(a == 7) /= 4 .or. count(a == -1) /= 32) error stop 4

  bins = 0
  call count_into (bins, 100)
  call bump (bins, 3)
  if (any(bins /= [25, 26, 26, 25])) error stop 5

  t = totals(0.5, 1)
  seen = .false.
  allocate (most(0:2), source = 50)
  !$acc parallel loop reduction(+: t, bins(4)) reduction(.or.: seen) &
  !$acc&  reduction(max: most) copyin(bins) copyout(bins)
  do i = 1, 51
    t%sum = t%sum + i
    t%count = t%count + 1
    bins(4) = bins(4) + bins(1)
    seen(1 + mod(i, 2)) = seen(1 + mod(i, 2)) .or. i == 8
    most(mod(i, 3)) = max(most(mod(i, 3)), i)
  end do
  if (t%sum /= 1326.5 .or. t%count /= 52 .or. bins(4) /= 25 * 52) error stop 6
  if (any(seen .neqv. [.true., .false., .false.])) error stop 7
  if (any(most /= [51, 50, 50])) error stop 8

  !$acc serial copyout(result) private(bins(1:2))
  bins(1) = 10
  result = place(bins(1))
  !$acc end serial
  if (place(10) /= 11 .or. result /= merge(12, 11, offloads)) error stop 9
  !$acc shutdown
end program
