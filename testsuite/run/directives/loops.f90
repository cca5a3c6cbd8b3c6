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
  integer, pointer :: on_device(:)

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
  !$acc host_data use_device(last) if_present
  seen = c_loc(h%a)
  !$acc end host_data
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

  call c_f_pointer (acc_malloc(8_c_size_t), on_device, [2])
  !$acc serial deviceptr(on_device) copyout(total)
  on_device = [3, 4]
  total = triangle(on_device(2))
  !$acc end serial
  if (total /= 10) error stop 4
contains
  pure integer function triangle (n)
    !$acc routine seq
    integer, value :: n
    integer :: k
    triangle = 0
    !$acc loop seq
    do k = 1, n
      triangle = triangle + k
    end do
  end function
end program
