! Assumed-size arrays in the clauses that need no size.
module procedures
  use iso_c_binding
  use openacc
  implicit none
contains
  subroutine fill (a, b, n, seen)
    interface
      subroutine unrelated (n, b)
        integer :: n(*), b(2, 2, *)
      end subroutine
    end interface
    integer :: n, i
    integer, target :: a(0:n - 1, &
                         2:*)
    integer, dimension(*) :: b
    !$acc declare present(b)
    type(c_ptr) :: seen
    !$acc parallel loop present(a) default(none) copyin(n)
    do i = 1, n
      a(i - 1, 3) = i + b(2)
    end do
    !$acc host_data use_device(a, b)
    seen = c_loc(a)
    call double (b)
    !$acc end host_data
  end subroutine

  subroutine double (b)
    integer b(*)
    !$acc serial deviceptr(b)
    b(2) = 2 * b(2)
    !$acc end serial
  end subroutine
end module

program main
  use procedures
  implicit none
  integer :: a(4, 3) = 0, b(2) = 10
  type(c_ptr) :: seen
  !$acc data copy(a, b)
  call fill (a, b, 4, seen)
  if (.not. c_associated(seen, acc_deviceptr(a))) error stop 1
  !$acc end data
  if (any(a(:, 2) /= [11, 12, 13, 14]) .or. b(2) /= 20) error stop 2
end program
