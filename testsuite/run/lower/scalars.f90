! Scalars that no clause names, and a common block that is declared.

program scalars
  use openacc
  implicit none
  integer, parameter :: n = 200
  integer :: a(n), i, k, t, carried, scratch, shared, table(4)
  common /block/ shared, table
  !$acc declare create(/block/)

  ! Each iteration needs a 't' of its own, though it lies in memory.
  !$acc parallel loop gang vector
  do i = 1, n
    call collatz(i, t)
    a(i) = t
  end do
  if (a(1) /= 0 .or. a(27) /= 111 .or. a(97) /= 118) error stop 1

  ! One region reads what it left itself, and the host what it left last.
  carried = 0
  do k = 1, 3
    !$acc kernels
    carried = carried + k
    do i = 1, n
      scratch = i + carried
      a(i) = scratch
      t = scratch
    end do
    !$acc end kernels
  end do
  if (a(1) /= 7 .or. t /= n + 6) error stop 2

  if (.not. acc_is_present(table)) error stop 3
  !$acc serial
  shared = 5
  !$acc end serial
  !$acc update self(shared)
  if (shared /= 5) error stop 4
contains
  recursive subroutine collatz(x, steps)
    !$acc routine seq
    integer, intent(in) :: x
    integer, intent(out) :: steps
    steps = 0
    if (x == 1) return
    call collatz(merge(x / 2, 3 * x + 1, mod(x, 2) == 0), steps)
    steps = steps + 1
  end subroutine
end program
