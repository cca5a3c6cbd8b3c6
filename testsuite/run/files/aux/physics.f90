! A module with device procedures and device data.

module physics
  implicit none
  real(8) :: gravity
  real(8), allocatable :: mass(:)
  !$acc declare create(gravity, mass)
contains
  pure real(8) function weight(i)
    !$acc routine seq
    integer, intent(in) :: i
    weight = gravity * mass(i)
  end function

  subroutine weigh(out, first)
    !$acc routine vector
    real(8), intent(out) :: out(:)
    integer, value :: first
    integer :: i
    !$acc loop vector
    do i = 1, size(out)
      out(i) = weight(first + i)
    end do
  end subroutine

  subroutine set_up(n)
    integer, intent(in) :: n
    integer :: i
    if (allocated(mass)) deallocate (mass)
    allocate (mass(n))
    gravity = n
    !$acc update device(gravity)
    !$acc parallel loop
    do i = 1, n
      mass(i) = i
    end do
  end subroutine
end module
