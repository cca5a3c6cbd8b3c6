/* The runtime routines of OpenACC 3.4.  */

#ifndef ACCRT_OPENACC_H
#define ACCRT_OPENACC_H

#include <stddef.h>

/* libgomp exports the standard names too, so each routine is bound to a symbol
   that only libaccrt has.  */
#define ACCRT_ROUTINE(type, name, parameters)                                 \
  type name parameters __asm__ ("accrt_" #name) __attribute__ ((__nothrow__))

#ifdef __cplusplus
extern "C"
{
#endif

  /* The numbers that GCC's header also has are the same as there.  */
  typedef enum acc_device_t
  {
    acc_device_current = -1,
    acc_device_none = 0,
    acc_device_default = 1,
    acc_device_host = 2,
    acc_device_not_host = 4,
    acc_device_nvidia = 5,
    acc_device_radeon = 8,
    acc_device_emu = 16,
    accrt_device_limit = 0x7fffffff
  } acc_device_t;

  typedef enum acc_device_property_t
  {
    acc_property_memory = 1,
    acc_property_free_memory = 2,
    acc_property_shared_memory_support = 3,
    acc_property_name = 0x10001,
    acc_property_vendor = 0x10002,
    acc_property_driver = 0x10003
  } acc_device_property_t;

  typedef enum acc_async_t
  {
    acc_async_noval = -1,
    acc_async_sync = -2,
    acc_async_default = -3
  } acc_async_t;

/* This one keeps its name, by which the compiler knows it.  GCC declares it
   with an int parameter.  */
#ifdef __cplusplus
  int acc_on_device (int) __attribute__ ((__nothrow__));
#else
int acc_on_device (acc_device_t) __attribute__ ((__nothrow__));
#endif

  /* Devices.  */
  ACCRT_ROUTINE (int, acc_get_num_devices, (acc_device_t));
  ACCRT_ROUTINE (void, acc_set_device_type, (acc_device_t));
  ACCRT_ROUTINE (acc_device_t, acc_get_device_type, (void) );
  ACCRT_ROUTINE (void, acc_set_device_num, (int, acc_device_t));
  ACCRT_ROUTINE (int, acc_get_device_num, (acc_device_t));
  ACCRT_ROUTINE (size_t, acc_get_property,
                 (int, acc_device_t, acc_device_property_t));
  ACCRT_ROUTINE (const char *, acc_get_property_string,
                 (int, acc_device_t, acc_device_property_t));
  ACCRT_ROUTINE (void, acc_init, (acc_device_t));
  ACCRT_ROUTINE (void, acc_init_device, (int, acc_device_t));
  ACCRT_ROUTINE (void, acc_shutdown, (acc_device_t));
  ACCRT_ROUTINE (void, acc_shutdown_device, (int, acc_device_t));

  /* Queues.  A device number comes last.  */
  ACCRT_ROUTINE (int, acc_async_test, (int) );
  ACCRT_ROUTINE (int, acc_async_test_device, (int, int) );
  ACCRT_ROUTINE (int, acc_async_test_all, (void) );
  ACCRT_ROUTINE (int, acc_async_test_all_device, (int) );
  ACCRT_ROUTINE (void, acc_wait, (int) );
  ACCRT_ROUTINE (void, acc_wait_device, (int, int) );
  ACCRT_ROUTINE (void, acc_wait_async, (int, int) );
  ACCRT_ROUTINE (void, acc_wait_device_async, (int, int, int) );
  ACCRT_ROUTINE (void, acc_wait_all, (void) );
  ACCRT_ROUTINE (void, acc_wait_all_device, (int) );
  ACCRT_ROUTINE (void, acc_wait_all_async, (int) );
  ACCRT_ROUTINE (void, acc_wait_all_device_async, (int, int) );
  ACCRT_ROUTINE (int, acc_wait_any, (int, int *) );
  ACCRT_ROUTINE (int, acc_wait_any_device, (int, int *, int) );
  ACCRT_ROUTINE (int, acc_get_default_async, (void) );
  ACCRT_ROUTINE (void, acc_set_default_async, (int) );

  /* Data with a copy on the device.  */
  ACCRT_ROUTINE (void *, acc_copyin, (void *, size_t) );
  ACCRT_ROUTINE (void, acc_copyin_async, (void *, size_t, int) );
  ACCRT_ROUTINE (void *, acc_create, (void *, size_t) );
  ACCRT_ROUTINE (void, acc_create_async, (void *, size_t, int) );
  ACCRT_ROUTINE (void, acc_copyout, (void *, size_t) );
  ACCRT_ROUTINE (void, acc_copyout_async, (void *, size_t, int) );
  ACCRT_ROUTINE (void, acc_copyout_finalize, (void *, size_t) );
  ACCRT_ROUTINE (void, acc_copyout_finalize_async, (void *, size_t, int) );
  ACCRT_ROUTINE (void, acc_delete, (void *, size_t) );
  ACCRT_ROUTINE (void, acc_delete_async, (void *, size_t, int) );
  ACCRT_ROUTINE (void, acc_delete_finalize, (void *, size_t) );
  ACCRT_ROUTINE (void, acc_delete_finalize_async, (void *, size_t, int) );
  ACCRT_ROUTINE (void, acc_update_device, (void *, size_t) );
  ACCRT_ROUTINE (void, acc_update_device_async, (void *, size_t, int) );
  ACCRT_ROUTINE (void, acc_update_self, (void *, size_t) );
  ACCRT_ROUTINE (void, acc_update_self_async, (void *, size_t, int) );
  ACCRT_ROUTINE (void, acc_attach, (void **) );
  ACCRT_ROUTINE (void, acc_attach_async, (void **, int) );
  ACCRT_ROUTINE (void, acc_detach, (void **) );
  ACCRT_ROUTINE (void, acc_detach_async, (void **, int) );
  ACCRT_ROUTINE (void, acc_detach_finalize, (void **) );
  ACCRT_ROUTINE (void, acc_detach_finalize_async, (void **, int) );
  ACCRT_ROUTINE (void, acc_map_data, (void *, void *, size_t) );
  ACCRT_ROUTINE (void, acc_unmap_data, (void *) );
  ACCRT_ROUTINE (void *, acc_deviceptr, (void *) );
  ACCRT_ROUTINE (void *, acc_hostptr, (void *) );
  ACCRT_ROUTINE (int, acc_is_present, (void *, size_t) );

  /* Device memory.  */
  ACCRT_ROUTINE (void *, acc_malloc, (size_t) );
  ACCRT_ROUTINE (void, acc_free, (void *) );
  ACCRT_ROUTINE (void, acc_memcpy_to_device, (void *, void *, size_t) );
  ACCRT_ROUTINE (void, acc_memcpy_to_device_async,
                 (void *, void *, size_t, int) );
  ACCRT_ROUTINE (void, acc_memcpy_from_device, (void *, void *, size_t) );
  ACCRT_ROUTINE (void, acc_memcpy_from_device_async,
                 (void *, void *, size_t, int) );
  ACCRT_ROUTINE (void, acc_memcpy_device, (void *, void *, size_t) );
  ACCRT_ROUTINE (void, acc_memcpy_device_async,
                 (void *, void *, size_t, int) );
  ACCRT_ROUTINE (void, acc_memcpy_d2d, (void *, void *, size_t, int, int) );
  ACCRT_ROUTINE (void, acc_memcpy_d2d_async,
                 (void *, void *, size_t, int, int, int) );

  /* Sharing a GPU with CUDA code.  */
  ACCRT_ROUTINE (void *, acc_get_current_cuda_device, (void) );
  ACCRT_ROUTINE (void *, acc_get_current_cuda_context, (void) );
  ACCRT_ROUTINE (void *, acc_get_cuda_stream, (int) );
  ACCRT_ROUTINE (int, acc_set_cuda_stream, (int, void *) );

  /* Names from earlier versions of the standard.  */
  ACCRT_ROUTINE (void, acc_async_wait, (int) );
  ACCRT_ROUTINE (void, acc_async_wait_all, (void) );
  ACCRT_ROUTINE (void *, acc_pcopyin, (void *, size_t) );
  ACCRT_ROUTINE (void *, acc_present_or_copyin, (void *, size_t) );
  ACCRT_ROUTINE (void *, acc_pcreate, (void *, size_t) );
  ACCRT_ROUTINE (void *, acc_present_or_create, (void *, size_t) );

#ifdef __cplusplus
}
#endif

#endif
