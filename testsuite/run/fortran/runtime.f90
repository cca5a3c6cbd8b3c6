! The openacc module, and data that moves only when told to.
! { dg-devices emu nvidia }

program runtime
  use openacc
  use iso_c_binding
  implicit none
  real(8), allocatable, target :: a(:, :)
  type(c_ptr) :: host, device
  logical :: offloaded

  allocate (a(10, 4), source=1d0)
  call acc_copyin(a)
  if (.not. acc_is_present(a(:, 2))) error stop 1
  !$acc kernels present(a) async(2)
  a(:, :) = a + 1
  !$acc end kernels
  call acc_wait(2)
  if (any(a /= 1)) error stop 2

  !$acc update self(a(:, 2))
  call acc_update_self(a(1, 4), 16)
  if (sum(a) /= 52 .or. a(2, 4) /= 2) error stop 3

  host = c_loc(a)
  device = device_address(a)
  if (c_associated(host, device)) error stop 4

  call acc_copyout(a)
  if (any(a /= 2) .or. acc_is_present(a)) error stop 5

  !$acc serial copyout(offloaded)
  offloaded = acc_on_device(acc_device_not_host)
  !$acc end serial
  if (.not. offloaded) error stop 6
contains
  type(c_ptr) function device_address(x)
    real(8), target :: x(40)
    !$acc host_data use_device(x)
    device_address = c_loc(x)
    !$acc end host_data
  end function
end program
