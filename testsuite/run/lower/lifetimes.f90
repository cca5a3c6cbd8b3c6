! The device copies of declared arrays follow them, however they come and go,
! and nothing is copied back into a literal.  A local array may be large.

module storage
  implicit none
  real, allocatable :: old(:), new(:), spare(:)
  !$acc declare create(old, new, spare)
contains
  real function following(i, step)
    !$acc routine seq
    integer :: i
    real :: step(1)
    following = old(i) + step(1)
  end function

  subroutine advance(step)
    real :: step(1)
    real :: beyond_stack(20000000)
    integer :: i
    beyond_stack(:4) = 0
    !$acc parallel loop copyin(beyond_stack(:4))
    do i = 1, 4
      new(i) = following(i, step) + beyond_stack(i)
    end do
  end subroutine
end module

program lifetimes
  use storage
  implicit none
  real, parameter :: two(1) = 2
  integer :: k

  allocate (old(4), new(4))
  old = 1
  !$acc update device(old)
  do k = 1, 3
    call advance(two)
    call move_alloc(old, spare)
    call move_alloc(new, old)
    call move_alloc(spare, new)
  end do
  !$acc update self(old)
  if (any(old /= 7)) error stop 1
end program
