! The host could not follow a reallocation on the device.
! { dg-shouldfail } { dg-output {'a' cannot be reallocated} }

program reallocation
  real, allocatable :: a(:), b(:)
  allocate (a(3), b(4), source=1.0)
  !$acc kernels
  a = b
  !$acc end kernels
end program
