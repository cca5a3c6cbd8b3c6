!$acc parallel loop reduction(+:a)
      do i = 1, 8
         a(1 + mod(i, 2)) = a(1 + mod(i, 2)) + 1
      end do
