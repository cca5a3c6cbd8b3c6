! Device code prints, and then stops the program with its code.
! { dg-shouldfail } { dg-output {value +7 +2\.5\d* +T} }
! { dg-output {ERROR STOP 42} } { dg-output-not {not stopped} }

program stops
  implicit none
  integer :: i

  !$acc parallel loop
  do i = 1, 50
    if (i == 7) print *, 'value', i, 2.5, .true.
  end do
  !$acc parallel loop
  do i = 1, 50
    if (i == 33) error stop 42
  end do
  print *, 'not stopped'
end program
