/* A function that is not compiled for the device.  */

int
host_only (int x)
{
  return x + 1;
}
