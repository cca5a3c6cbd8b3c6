! Device code prints with simple formats, and packs array sections.
! { dg-output {n=  7 007  -2\.50  1\.250E\+02  T\n} }
! { dg-output {\[  ab\|abc\|a\] 100% it's\n} } { dg-output {sum 15\n} }

program formats
  implicit none
  integer :: n, grid(3, 3), i
  character(3) :: word

  n = 7
  word = 'abc'
  grid = reshape([(i, i = 1, 9)], [3, 3])
  !$acc serial copyin(grid, word)
  print '("n=", I3, 1X, I3.3, F7.2, ES11.3, L3)', n, n, -2.5, 125d0, n > 0
  write (*, '("[", A4, 2("|", A), "] 100% it''s")') word(1:2), word, word(1:1)
  print '(A, I0)', 'sum ', 15
  call check(grid(2, :), n - 4)
  !$acc end serial
contains
  subroutine check(row, length)
    !$acc routine seq
    integer, intent(in) :: length, row(length)
    if (sum(row) /= 15) error stop 1
  end subroutine
end program
