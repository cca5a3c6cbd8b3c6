! Loops and members that gfortran's own OpenACC parser refuses.
program main
  use iso_c_binding
  use openacc
  implicit none
  type holder
    integer, allocatable :: a(:, :)
  end type
  type(holder), target :: h
  type(c_ptr) :: seen
  integer :: i, j, total, last(10)

  allocate (h%a(6, 4), source = 0)
  total = 0
  !$acc data copy(h%a)
  !$acc parallel loop reduction(+: total)
  cells: do concurrent (i = 1:size(h%a, 1):2, & ! The odd rows.
                        j = 1:4, i /= j)
    if (j == 4) cycle cells
    h%a(i, j) = 10 * i + j
    total = total + 1
  end do cells
  !$acc end parallel loop
  !$acc host_data use_device(h%a)
  seen = c_loc(h%a)
  !$acc end host_data
  if (.not. c_associated(seen, acc_deviceptr(h%a))) error stop 1
  !$acc end data
  if (total /= 7 .or. count(h%a /= 0) /= 7 .or. h%a(5, 3) /= 53) error stop 2

  !$acc kernels loop independent
  do concurrent (i = 1:10)
    !$acc loop seq
    do j = 1, 10
      if (j > i) exit
      last(i) = j
    end do
    !$acc loop seq
    do while (last(i) > 4)
      last(i) = last(i) - 4
    end do
  end do
  if (any(last /= [1, 2, 3, 4, 1, 2, 3, 4, 1, 2])) error stop 3
end program
