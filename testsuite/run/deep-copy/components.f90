! Derived types with allocatable and pointer components, nested and in arrays.

program components
  implicit none
  type column
    integer :: id
    real, allocatable :: values(:)
  end type
  type model
    type(column) :: surface
    type(column), allocatable :: columns(:)
    integer, pointer :: counts(:, :)
  end type
  type(model) :: m
  integer :: i, k

  allocate (m%surface%values(0:19), source=1.0)
  allocate (m%counts(3, 4), source=0)
  !$acc parallel loop copy(m%surface%values) copy(m%counts)
  do i = 0, 11
    m%surface%values(i) = i
    m%counts(mod(i, 3) + 1, i / 3 + 1) = size(m%surface%values)
  end do
  if (sum(m%surface%values) /= 74 .or. any(m%counts /= 20)) error stop 1

  allocate (m%columns(5))
  do k = 1, 5
    m%columns(k)%id = k
    allocate (m%columns(k)%values(10 * k))
  end do
  !$acc enter data copyin(m)
  !$acc enter data copyin(m%columns)
  do k = 1, 5
    !$acc enter data create(m%columns(k)%values)
  end do

  call fill(m)

  do k = 1, 5
    !$acc exit data copyout(m%columns(k)%values)
  end do
  !$acc exit data copyout(m%columns)
  !$acc exit data delete(m)
  do k = 1, 5
    if (any(m%columns(k)%values /= k) .or. m%columns(k)%id /= -k) error stop 2
  end do
  deallocate (m%columns, m%counts)
contains
  subroutine fill(m)
    type(model), intent(inout) :: m
    integer :: i, k
    !$acc parallel loop gang present(m)
    do k = 1, size(m%columns)
      !$acc loop vector
      do i = 1, size(m%columns(k)%values)
        m%columns(k)%values(i) = m%columns(k)%id
      end do
      m%columns(k)%id = -k
    end do
  end subroutine
end program
