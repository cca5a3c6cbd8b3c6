/* Build markers and marked loops, and remove the markers from host code.  */

#include "gcc/device/markers.h"

#include "tree-into-ssa.h"

namespace device
{
namespace
{

/* GCC's own lowering of OpenACC takes no part, so its internal function is
   free.  It has any type, does not throw, and reads and writes memory.  */
const internal_fn marker_function = IFN_GOACC_REDUCTION;

const unsigned kind_argument = 0;
const unsigned host_argument = 1;
const unsigned first_operand = 2;

std::vector<loop_spec> marked_loops;
std::vector<host_loop> host_loops;
bool any_markers;

/* Replace the marker at I by VALUE.  */

void
resolve_marker (gimple_stmt_iterator *i, tree value)
{
  gimple *call = gsi_stmt (*i);
  tree lhs = gimple_call_lhs (call);
  unlink_stmt_vdef (call);
  if (tree vdef = gimple_vdef (call))
    release_ssa_name (vdef);
  gsi_replace (i, lhs ? gimple_build_assign (lhs, value) : gimple_build_nop (),
               false);
}

/* Call VISIT with the position of each marker of the current function.  */

template <typename visitor>
void
for_each_marker (visitor visit)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    for (gimple_stmt_iterator i = gsi_start_bb (bb); !gsi_end_p (i);
         gsi_next (&i))
      if (marker_kind (gsi_stmt (i)) != marker::none)
        visit (&i);
}

/* Append 'VAR = VALUE' to LIST, and return VAR.  */

tree
append_assignment (location_t loc, tree var, tree value, tree *list)
{
  append_to_statement_list (
      build2_loc (loc, MODIFY_EXPR, void_type_node, var,
                  fold_convert_loc (loc, TREE_TYPE (var), value)),
      list);
  return var;
}

tree
append_temporary (location_t loc, tree type, tree value, tree *list)
{
  return append_assignment (loc, create_tmp_var (type), value, list);
}

void
append_increment (location_t loc, tree var, tree step, tree *list)
{
  append_assignment (
      loc, var, build2_loc (loc, PLUS_EXPR, TREE_TYPE (var), var, step), list);
}

void
append_boundary (location_t loc, tree *list)
{
  append_to_statement_list (
      build_marker (loc, marker::boundary, integer_zero_node), list);
}

/* Record SPEC, without the trees that the garbage collector may free.  */

tree
number_loop (loop_spec spec)
{
  for (loop_reduction &reduction : spec.reductions)
    reduction.var = NULL_TREE;
  spec.loc = LOCATION_LOCUS (spec.loc);
  marked_loops.push_back (spec);
  host_loops.push_back ({ DECL_UID (current_function_decl) });
  return size_int (marked_loops.size () - 1);
}

/* Append STATEMENT, which only runs if the marker KIND holds for loop NUMBER.
 */

void
append_if (location_t loc, marker kind, tree number, tree statement,
           tree *list)
{
  tree holds = append_temporary (
      loc, boolean_type_node,
      build_marker (loc, kind, boolean_false_node, { number }), list);
  append_to_statement_list (
      build3_loc (loc, COND_EXPR, void_type_node, holds, statement, NULL_TREE),
      list);
}

void
append_barrier (location_t loc, tree number, tree *list)
{
  append_if (loc, marker::ordered, number,
             build_host_call ("accrt_gangs_barrier", void_type_node, {}),
             list);
}

/* The state of a marked loop on the host.  */
struct progress
{
  tree next; /* The index.  */
  tree step;
  tree done, end; /* In iterations.  */
};

/* Narrow the loop NUMBER, which is about to start, to this gang's share.  */

void
append_share (location_t loc, tree number, const progress &p, tree *list)
{
  tree narrow = NULL_TREE, type = TREE_TYPE (p.end);
  append_assignment (loc, p.done,
                     build_host_call ("accrt_gangs_first", type, { p.end }),
                     &narrow);
  append_assignment (loc, p.end,
                     build_host_call ("accrt_gangs_end", type, { p.end }),
                     &narrow);
  tree wide = unsigned_type_for (type);
  tree skipped = build2 (MULT_EXPR, wide, fold_convert (wide, p.done),
                         fold_convert (wide, p.step));
  append_assignment (
      loc, p.next,
      build2 (PLUS_EXPR, wide, fold_convert (wide, p.next), skipped), &narrow);
  append_barrier (loc, number, list);
  append_if (loc, marker::shared, number, narrow, list);
}

/* The value of the marker CALL on the host.  */

tree
host_value (const gimple *call)
{
  marker kind = marker_kind (call);
  if (kind != marker::shared && kind != marker::ordered)
    return gimple_call_arg (call, host_argument);
  const host_loop &plan = host_plan (marked_loop_number (call));
  return constant_boolean_node (
      kind == marker::shared ? plan.shared : plan.ordered, boolean_type_node);
}

/* Say of the loop that CALL marks what 'omp simd' would.  */

void
offer_to_vectoriser (const gimple *call)
{
  loop_p loop = gimple_bb (call)->loop_father;
  if (!host_plan (marked_loop_number (call)).vectorise
      || loop->header != gimple_bb (call))
    return;
  loop->safelen = INT_MAX;
  if (flag_tree_loop_vectorize
      || !global_options_set.x_flag_tree_loop_vectorize)
    loop->force_vectorize = cfun->has_force_vectorize_loops = true;
}

}

tree
build_marker (location_t loc, marker kind, tree host_value,
              const std::vector<tree> &operands)
{
  std::vector<tree> args
      = { build_int_cst (integer_type_node, static_cast<int> (kind)),
          host_value };
  args.insert (args.end (), operands.begin (), operands.end ());
  tree call = build_call_expr_internal_loc_array (loc, marker_function,
                                                  TREE_TYPE (host_value),
                                                  args.size (), args.data ());
  TREE_SIDE_EFFECTS (call) = 1;
  any_markers = true;
  return call;
}

tree
build_device_choice (location_t loc, tree device, tree host)
{
  tree list = NULL_TREE;
  tree on_device = append_temporary (
      loc, boolean_type_node,
      build_marker (loc, marker::on_device, boolean_false_node), &list);
  append_to_statement_list (
      build3_loc (loc, COND_EXPR, void_type_node, on_device, device, host),
      &list);
  return list;
}

marker
marker_kind (const gimple *stmt)
{
  if (!stmt || !gimple_call_internal_p (stmt, marker_function))
    return marker::none;
  return static_cast<marker> (
      tree_to_shwi (gimple_call_arg (stmt, kind_argument)));
}

tree
marker_type (const gimple *stmt)
{
  return TREE_TYPE (gimple_call_arg (stmt, host_argument));
}

unsigned
marker_operands (const gimple *stmt)
{
  return gimple_call_num_args (stmt) - first_operand;
}

tree
marker_operand (const gimple *stmt, unsigned i)
{
  return gimple_call_arg (stmt, first_operand + i);
}

unsigned
marked_loop_number (const gimple *loop_marker)
{
  return tree_to_uhwi (marker_operand (loop_marker, LOOP_NUMBER));
}

const loop_spec &
marked_loop_spec (const gimple *loop_marker)
{
  return marked_loops[marked_loop_number (loop_marker)];
}

host_loop &
host_plan (unsigned number)
{
  return host_loops[number];
}

void
keep_device_markers (unsigned barred)
{
  for_each_marker ([barred] (gimple_stmt_iterator *i) {
    gimple *call = gsi_stmt (*i);
    marker kind = marker_kind (call);
    if (kind == marker::on_device || kind == marker::shared
        || kind == marker::ordered)
      resolve_marker (i, constant_boolean_node (kind == marker::on_device,
                                                boolean_type_node));
    else
      {
        gimple_call_set_arg (call, host_argument,
                             build_zero_cst (marker_type (call)));
        if (kind == marker::loop && !marked_loop_spec (call).levels)
          gimple_call_set_arg (call, first_operand + LOOP_BARRED,
                               size_int (barred));
        update_stmt (call);
      }
  });
}

void
remove_markers ()
{
  if (!any_markers)
    return;
  cgraph_node *node;
  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
    {
      /* The launchers and constructors that were just made have none.  */
      if (!node->lowered)
        continue;
      push_cfun (DECL_STRUCT_FUNCTION (node->decl));
      for_each_marker ([node] (gimple_stmt_iterator *i) {
        gimple *call = gsi_stmt (*i);
        node->remove_stmt_references (call);
        if (marker_kind (call) == marker::loop)
          offer_to_vectoriser (call);
        resolve_marker (i, host_value (call));
      });
      pop_cfun ();
    }
}

}

using namespace device;

tree
build_marked_loop (const loop_spec &spec, tree index, tree first, tree step,
                   tree count, tree body)
{
  location_t loc = spec.loc;
  tree type = TYPE_MAIN_VARIANT (TREE_TYPE (index));
  tree count_type = signed_type_for (uint64_type_node);

  tree list = NULL_TREE;
  first = append_temporary (loc, type, first, &list);
  step = append_temporary (loc, type, step, &list);
  count = append_temporary (loc, count_type, count, &list);
  tree next = append_temporary (loc, type, first, &list);
  tree done = append_temporary (loc, count_type, integer_zero_node, &list);
  tree end = append_temporary (loc, count_type, count, &list);
  tree number = number_loop (spec);
  bool may_share = spec.claim == IR_INDEPENDENT && !spec.collapsed
                   && (!spec.levels || spec.levels & IR_GANG);
  if (may_share)
    append_share (loc, number, { next, step, done, end }, &list);
  append_boundary (loc, &list);

  std::vector<tree> operands = { number, size_zero_node, first, step, count };
  for (const loop_reduction &reduction : spec.reductions)
    {
      TREE_ADDRESSABLE (reduction.var) = 1;
      operands.push_back (build_fold_addr_expr (reduction.var));
    }

  tree trip = NULL_TREE;
  tree more = build2_loc (loc, LT_EXPR, boolean_type_node, done, end);
  more = append_temporary (loc, boolean_type_node,
                           build_marker (loc, marker::loop, more, operands),
                           &trip);
  append_to_statement_list (build1_loc (loc, EXIT_EXPR, void_type_node,
                                        invert_truthvalue_loc (loc, more)),
                            &trip);
  append_assignment (loc, index, build_marker (loc, marker::index, next),
                     &trip);
  append_to_statement_list (body, &trip);
  append_boundary (loc, &trip);
  append_increment (loc, next, step, &trip);
  append_increment (loc, done, build_one_cst (count_type), &trip);

  append_to_statement_list (build1_loc (loc, LOOP_EXPR, void_type_node, trip),
                            &list);
  if (may_share)
    append_barrier (loc, number, &list);
  return list;
}

tree
build_host_call (const char *name, tree result, const std::vector<tree> &args)
{
  symtab_node *known = symtab_node::get_for_asmname (get_identifier (name));
  std::vector<tree> types, operands = args;
  for (tree arg : args)
    types.push_back (TREE_TYPE (arg));
  tree type = build_function_type_array (result, types.size (), types.data ());
  tree decl
      = known && useless_type_conversion_p (type, TREE_TYPE (known->decl))
            ? known->decl
            : build_fn_decl (name, type);
  SET_DECL_ASSEMBLER_NAME (decl, get_identifier (name));
  cgraph_node::get_create (decl);
  return build_call_expr_loc_array (UNKNOWN_LOCATION, decl, operands.size (),
                                    operands.data ());
}

tree
build_on_device (location_t loc)
{
  return build_marker (loc, marker::on_device, boolean_false_node);
}

tree
build_stop (location_t loc, const std::string &text)
{
  auto literal = [] (const std::string &s) {
    return fold_convert (ptr_type_node,
                         build_string_literal (s.size () + 1, s.c_str ()));
  };
  expanded_location where = expand_location (loc);
  std::string line
      = ir_format ("%s:%d: %s\n", where.file, where.line, text.c_str ());
  tree list = NULL_TREE;
  append_to_statement_list (
      build_marker (loc, marker::stop, integer_zero_node, { literal (text) }),
      &list);
  append_to_statement_list (
      build_host_call ("write", ssizetype,
                       { build_int_cst (integer_type_node, STDERR_FILENO),
                         literal (line), size_int (line.size ()) }),
      &list);
  append_to_statement_list (build_host_call ("abort", void_type_node, {}),
                            &list);
  append_to_statement_list (
      build_call_expr (builtin_decl_explicit (BUILT_IN_UNREACHABLE), 0),
      &list);
  return list;
}
