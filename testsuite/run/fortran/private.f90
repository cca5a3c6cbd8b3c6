! Private arrays of run-time size, automatic arrays and Fortran's control flow.

program private
  implicit none
  call test(1)
  call test(43)
contains
  integer function triangle(n)
    !$acc routine seq
    integer, intent(in) :: n
    integer :: work(n), i
    do i = 1, n
      work(i) = i
    end do
    triangle = sum(work)
  end function

  subroutine test(n)
    integer, intent(in) :: n
    integer :: out(n, 9), row(n), i, j
    integer, allocatable :: heap(:)

    !$acc parallel loop gang private(row) copyout(out)
    do j = 1, 9
      !$acc loop vector
      do i = 1, n
        row(i) = triangle(i) + j
      end do
      out(:, j) = row(n:1:-1)
    end do
    if (out(1, 9) /= n * (n + 1) / 2 + 9 .or. out(n, 1) /= 2) error stop 1

    allocate (heap(0:n))
    !$acc parallel loop gang vector private(heap) copyout(out)
    do j = 1, 9
      heap(:) = j
      heap(0) = size(heap)
      out(:, j) = heap(1:) + heap(0)
    end do
    if (any(out(n, :) /= [(j + n + 1, j = 1, 9)])) error stop 2

    row = 5
    !$acc parallel loop gang firstprivate(row) copyout(out)
    columns: do j = 1, 9
      out(:, j) = 0
      select case (j)
      case (1:2)
        cycle columns
      case (3, 5)
        out(:, j) = row
      case default
        i = 0
        do while (i < n)
          i = i + 1
          if (i > j) exit
          out(i, j) = 1
        end do
      end select
    end do columns
    if (sum(out) /= 10 * n + sum(min([4, 6, 7, 8, 9], n))) error stop 3
  end subroutine
end program
