! Components of one element of an array, and of polymorphic variables.

module fields
  implicit none
  type field
    integer :: n
    real, allocatable :: u(:)
  contains
    procedure :: at
  end type
  type, extends(field) :: wet_field
    real, allocatable :: water(:)
  end type
contains
  pure real function at(self, i)
    !$acc routine seq
    class(field), intent(in) :: self
    integer, intent(in) :: i
    at = self%u(i)
  end function

  subroutine soak(self)
    class(field), intent(inout) :: self
    integer :: i
    select type (self)
    type is (wet_field)
      !$acc parallel loop copyin(self%u)
      do i = 1, self%n
        self%water(i) = 2 * self%at(i)
      end do
    end select
  end subroutine

  subroutine number(all)
    class(field), intent(inout) :: all(:)
    integer :: i
    !$acc parallel loop
    do i = 1, size(all)
      all(i)%n = i
    end do
  end subroutine

  real function total(self)
    class(field), intent(in) :: self
    integer :: i
    total = 0
    !$acc parallel loop copyin(self%u) reduction(+:total)
    do i = 1, self%n
      total = total + self%at(i)
    end do
  end function
end module

program elements
  use fields
  implicit none
  type(field), allocatable :: levels(:)
  type(wet_field) :: wet
  integer :: k, i

  allocate (levels(3))
  do k = 1, 3
    levels(k) = field(5, [(1.0, i = 1, 5)])
    !$acc kernels
    if (k > 1) levels(k)%u = levels(k - 1)%u + 1
    do i = 1, levels(k)%n ! { dg-remark "loop is parallel" }
      levels(k)%u(i) = 2 * levels(k)%u(i)
    end do
    !$acc end kernels
  end do
  if (any(levels(3)%u /= 14)) error stop 1
  if (total(levels(2)) /= 30) error stop 2
  call number(levels)
  if (levels(3)%n /= 3) error stop 5

  wet = wet_field(2, [1.0, 2.0], [0.0, 0.0])
  call soak(wet)
  if (wet%water(2) /= 4) error stop 3

  !$acc serial firstprivate(wet) copyout(k)
  wet%u(1) = 5
  k = sum(wet%u * wet%water)
  !$acc end serial
  if (k /= 18 .or. wet%u(1) /= 1) error stop 4
end program
