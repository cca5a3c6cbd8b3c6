! Directives in fixed form.
      program main
      implicit none
      integer a(2), total, i
      a = 0
      total = 0
C$ACC INIT
*$acc0parallelloop reduction(+: to tal)                                 00000080
c     A comment between the lines of a directive.
c$acc+ reduc
!$acc1tion(+:a(1:2))
      do 10 i = 1, 8
         total = total + i
         a(2) = a(2) + 1
   10 continue
      include 'aux/sum.inc'
      if (total .ne. 36 .or. a(1) .ne. 4 .or. a(2) .ne. 12) error stop
      end
