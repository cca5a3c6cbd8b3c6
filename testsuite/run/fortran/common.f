! Fixed form, with common blocks and the include file.
      PROGRAM COMMONS
      IMPLICIT NONE
      INCLUDE 'openacc_lib.h'
      INTEGER I, N
      REAL X, Y, SCALE
      COMMON /FIELDS/ X(50), Y(50)
      COMMON /PARAMS/ SCALE, N
      SCALE = 2
      N = 50
      DO 10 I = 1, N
         X(I) = I
   10 CONTINUE
C$ACC DATA COPY(/FIELDS/)
C$ACC&     COPYIN(/PARAMS/)
      IF (.NOT. ACC_IS_PRESENT(Y)) ERROR STOP 1
      CALL STEP
C$ACC END DATA
      IF (Y(1) .NE. 2 .OR. Y(50) .NE. 100) ERROR STOP 2
      END

      SUBROUTINE STEP
      COMMON /FIELDS/ X(50), Y(50)
      COMMON /PARAMS/ SCALE, N
*$ACC PARALLEL LOOP PRESENT(X, Y)
      DO 20 I = 1, N
         Y(I) = SCALE * X(I)
   20 CONTINUE
      END
