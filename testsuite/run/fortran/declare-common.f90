! A declared common block keeps its device copy between procedures, and a local
! that is 'device_resident' has one.

subroutine fill
  integer :: table(5), work(5), i
  common /tables/ table
  !$acc declare device_resident(/tables/, work)
  !$acc parallel loop present(table, work)
  do i = 1, 5
    work(i) = i
    table(i) = 2 * work(i)
  end do
end subroutine

integer function total()
  !$acc routine seq
  integer :: table(5)
  common /tables/ table
  !$acc declare create(/tables/)
  total = sum(table)
end function

program declared
  use openacc
  integer, external :: total
  integer :: got, other
  common /others/ other
  !$acc routine(total) seq

  !$acc data create(other)
  call fill
  !$acc end data
  !$acc serial copyout(got)
  got = total()
  !$acc end serial
  if (got /= 30) error stop 1
  if (acc_is_present(other) .and. acc_get_device_type() /= acc_device_host) &
    error stop 2
end program
