! Fortran's reduction operators and atomic forms.

program reductions
  implicit none
  integer, parameter :: n = 150
  call operators
  call through_argument
  call atomics
contains
  subroutine operators
    integer :: i, both, either, parity
    integer(8) :: total
    integer(2) :: low
    real :: high
    complex(8) :: z
    logical :: every, some, same, differ

    total = 5; low = 99; high = -1e9; z = (1, 1)
    both = -1; either = 0; parity = 0
    every = .true.; some = .false.; same = .true.; differ = .false.
    !$acc parallel loop reduction(+:total) reduction(min:low) &
    !$acc reduction(max:high) reduction(*:z) reduction(iand:both) &
    !$acc reduction(ior:either) reduction(ieor:parity) reduction(.and.:every) &
    !$acc reduction(.or.:some) reduction(.eqv.:same) reduction(.neqv.:differ)
    do i = 1, n
      total = total + i
      low = min(low, int(i + 6, 2))
      high = max(high, -real(i))
      if (mod(i, 50) == 0) z = z * (0, 2)
      both = iand(both, not(ishft(1, mod(i, 4))))
      either = ior(either, i)
      parity = ieor(parity, i)
      every = every .and. i /= 77
      some = some .or. i == n
      same = same .eqv. i > 3
      differ = differ .neqv. i <= 5
    end do
    if (total /= 11330 .or. low /= 7 .or. high /= -1) error stop 1
    if (z /= (8, -8)) error stop 2
    if (both /= -16 .or. either /= 255 .or. parity /= 151) error stop 3
    if (every .or. .not. some .or. same .or. .not. differ) error stop 4
  end subroutine

  subroutine add_up(total)
    real(8), intent(inout) :: total
    real(8) :: row
    integer :: i, j
    !$acc parallel loop gang private(row) reduction(+:total)
    do j = 1, 6
      row = 0
      !$acc loop vector reduction(+:row)
      do i = 1, n
        row = row + j
      end do
      total = total + row
    end do
  end subroutine

  subroutine through_argument
    real(8), allocatable :: total
    total = 0.5d0
    call add_up(total)
    if (total /= 21 * n + 0.5d0) error stop 5
  end subroutine

  subroutine atomics
    integer :: i, ticket, next, taken(n), high
    real(8) :: low
    logical :: seen

    next = 0; taken = 0; high = 0; low = 1d9; seen = .false.
    !$acc parallel loop private(ticket) copy(next, high, low, seen)
    do i = 1, n
      !$acc atomic capture
      next = next + 1
      ticket = next
      !$acc end atomic
      taken(ticket) = taken(ticket) + 1
      !$acc atomic
      high = max(high, i, 3)
      !$acc atomic
      low = min(i * 0.5d0, low)
      !$acc atomic
      seen = seen .or. i == 9
    end do
    if (any(taken /= 1) .or. high /= n .or. low /= 0.5d0) error stop 6
    if (.not. seen) error stop 7
  end subroutine
end program
