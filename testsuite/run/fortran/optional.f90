! Optional arguments, present and absent, in clauses and in regions.

program optional
  implicit none
  real :: out(20), extra(20)
  real, allocatable :: more(:)

  extra = 10
  call fill(out)
  if (any(out /= 1)) error stop 1
  call fill(out, scale=3.0)
  if (any(out /= 3)) error stop 2
  call fill(out, extra=extra, more=more, offset=5)
  if (any(out /= 16)) error stop 3
  allocate (more(20), source=100.0)
  call fill(out, 2.0, extra, more)
  if (any(out /= 112)) error stop 4
contains
  subroutine fill(out, scale, extra, more, offset)
    real, intent(out) :: out(:)
    real, intent(in), optional :: scale, extra(:)
    real, allocatable, intent(in), optional :: more(:)
    integer, value, optional :: offset
    integer :: i

    !$acc enter data copyin(extra)
    !$acc update device(extra)
    !$acc parallel loop present(extra) copyin(more)
    do i = 1, size(out)
      out(i) = 1
      if (present(scale)) out(i) = scale
      if (present(extra)) out(i) = out(i) + extra(i)
      if (present(offset)) out(i) = out(i) + offset
      if (present(more)) then
        if (allocated(more)) out(i) = out(i) + more(i)
      end if
    end do
    !$acc exit data delete(extra)
  end subroutine
end program
