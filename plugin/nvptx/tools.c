/* Running other programs on temporary files.  */

#include "nvptx/tools.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

struct files
{
  char *folder;
  char *input;
  char *output;
  char *log;
};

const char *
find_program (const char *name)
{
  const char *path = getenv ("PATH");
  while (path && *path)
    {
      int length = (int) strcspn (path, ":");
      const char *file = ir_format ("%.*s/%s", length, path, name);
      if (length > 0 && access (file, X_OK) == 0)
        return file;
      path += length + (path[length] == ':');
    }
  return NULL;
}

static bool
write_file (const char *name, struct nvptx_blob contents)
{
  FILE *file = fopen (name, "wb");
  if (!file)
    return false;
  bool written
      = fwrite (contents.data, 1, contents.size, file) == contents.size;
  return fclose (file) == 0 && written;
}

/* A null character follows the contents.  */

static bool
read_file (const char *name, struct nvptx_blob *contents)
{
  struct stat status;
  FILE *file = stat (name, &status) == 0 ? fopen (name, "rb") : NULL;
  if (!file)
    return false;

  size_t size = status.st_size;
  void *data = ir_alloc (size + 1);
  bool complete = fread (data, 1, size, file) == size;
  fclose (file);
  if (complete)
    *contents = (struct nvptx_blob) { data, size };
  return complete;
}

/* Return 0 or an error number.  */

static int
start (const char *const *command, const struct files *files, pid_t *child)
{
  const char **argv = NULL;
  unsigned argc = 0;
  IR_PUSH (argv, argc, *command++);
  IR_PUSH (argv, argc, files->input);
  IR_PUSH (argv, argc, "-o");
  IR_PUSH (argv, argc, files->output);
  do
    IR_PUSH (argv, argc, *command);
  while (*command++);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init (&actions);
  posix_spawn_file_actions_addopen (&actions, STDOUT_FILENO, files->log,
                                    O_WRONLY | O_CREAT, S_IRUSR | S_IWUSR);
  posix_spawn_file_actions_adddup2 (&actions, STDOUT_FILENO, STDERR_FILENO);
  int error = posix_spawnp (child, argv[0], &actions, NULL,
                            (char *const *) argv, environ);
  posix_spawn_file_actions_destroy (&actions);
  return error;
}

static const char *
run_on_files (const char *const *command, const struct files *files,
              struct nvptx_blob input, struct nvptx_blob *output)
{
  if (!write_file (files->input, input))
    return ir_format ("cannot write %s: %s", files->input, strerror (errno));

  pid_t child;
  int error = start (command, files, &child);
  if (error)
    return ir_format ("cannot run %s: %s", command[0], strerror (error));

  int status = -1;
  while (waitpid (child, &status, 0) < 0 && errno == EINTR)
    ;
  if (status == 0 && read_file (files->output, output))
    return NULL;

  struct nvptx_blob log = { "", 0 };
  read_file (files->log, &log);
  return ir_format ("%s failed: %.*s", command[0],
                    log.size ? (int) log.size - 1 : 0,
                    (const char *) log.data);
}

const char *
run_tool (const char *const *command, const char *suffix,
          struct nvptx_blob input, struct nvptx_blob *output)
{
  const char *parent = getenv ("TMPDIR");
  if (!parent || access (parent, W_OK | X_OK) != 0)
    parent = "/tmp";

  struct files files = { .folder = ir_format ("%s/accplugin-XXXXXX", parent) };
  if (!mkdtemp (files.folder))
    return ir_format ("cannot make a folder in %s: %s", parent,
                      strerror (errno));
  files.input = ir_format ("%s/input%s", files.folder, suffix);
  files.output = ir_format ("%s/output", files.folder);
  files.log = ir_format ("%s/log", files.folder);

  const char *failure = run_on_files (command, &files, input, output);
  unlink (files.input);
  unlink (files.output);
  unlink (files.log);
  rmdir (files.folder);
  return failure;
}
