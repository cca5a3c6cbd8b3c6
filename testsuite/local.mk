## The test suite.
