! The runtime routines in Fortran.  { dg-devices emu nvidia }

program main
  use accel_lib
  use, intrinsic :: iso_c_binding
  implicit none
  type holder
    real(8), allocatable :: p(:)
  end type
  type(holder) :: h
  real(8), target :: a(10, 20), b(10, 20)
  character(60) :: name
  type(c_ptr) :: d
  integer :: i, queues(2)

  if (openacc_version /= 202506) error stop 1
  call acc_init(acc_device_default)
  name = repeat('?', len(name))
  call acc_get_property_string(0, acc_get_device_type(), acc_property_name, name)
  if (len_trim(name) == 0 .or. index(name, '?') /= 0) error stop 2
  if (.not. acc_on_device(acc_device_host)) error stop 3

  a = 1
  call acc_copyin(a(:, 3:4))
  if (.not. acc_is_present(a(1, 3), 160)) error stop 4
  if (acc_is_present(a(1, 3), 161_8) .or. acc_is_present(a)) error stop 5
  if (.not. c_associated(acc_hostptr(acc_deviceptr(a(1, 3))), c_loc(a(1, 3)))) error stop 6
  call acc_delete(data_arg=a(1, 3), bytes=160)

  d = acc_malloc(c_sizeof(a))
  call acc_memcpy_to_device(d, a, c_sizeof(a))
  call acc_map_data(b, d, c_sizeof(b))
  !$acc parallel loop present(b) async(2)
  do i = 1, 20
    if (acc_on_device(acc_device_not_host)) b(1, i) = b(1, i) + i
  end do
  call acc_update_self_async(b, 2)
  queues = [acc_async_sync, 2]
  if (acc_wait_any(2, queues) /= 2) error stop 7
  if (b(1, 20) /= 21 .or. b(2, 20) /= 1) error stop 8
  call acc_unmap_data(b)
  call acc_free(d)

  allocate (h%p(0:9), source=1d0)
  call acc_copyin(h)
  call acc_copyin(h%p)
  call acc_attach(h%p)
  call double(h)
  call acc_detach(h%p)
  call acc_copyout(h%p)
  call acc_copyout(h)
  if (any(h%p /= 2)) error stop 9

contains

  subroutine twice(g, k)
    !$acc routine seq
    type(holder) :: g
    integer, value :: k
    g%p(k) = 2*g%p(k)
  end subroutine

  subroutine double(g)
    type(holder) :: g
    integer :: k
    !$acc parallel loop present(g)
    do k = 0, 9
      call twice(g, k)
    end do
  end subroutine
end program
