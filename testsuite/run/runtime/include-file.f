! openacc_lib.h suits any length of line, and code without underscores.
! { dg-additional-options "-ffixed-line-length-132 -fno-underscoring" }
      program main
      implicit none
      include "openacc_lib.h"
      integer a(5)
      a = 3
      call acc_copyin(a)
      if (.not. acc_is_present(a(2), 16)) error stop 1
      call acc_copyout_finalize(a)
      if (any(a .ne. 3)) error stop 2
      end
