! Fortran regions call device functions that are written in C.
! { dg-additional-sources aux/library.c }

program languages
  use iso_c_binding
  implicit none
  interface
    integer(c_int) function library_fill(row, n) bind(c)
      import c_int
      !$acc routine vector
      integer(c_int) :: row(*)
      integer(c_int), value :: n
    end function
  end interface
  integer(c_int) :: rows(40, 3), sums(3), r

  !$acc parallel loop gang copyout(rows, sums)
  do r = 1, 3
    sums(r) = library_fill(rows(1, r), 40)
  end do
  if (any(sums /= 780) .or. any(rows(40, :) /= 39)) error stop 1
end program
