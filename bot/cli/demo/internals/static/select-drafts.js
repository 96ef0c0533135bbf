// A menu takes a pick while another action is under way, since actions.js keeps it until then.
import { initSelectDrafts as simcordDrafts } from "/select-drafts.js?simcord";

// A menu of people keeps simcord's name for it, so no new name rids it of its pick.
const OF_PEOPLE = /^message:\d+:component:[^:]+$/;

export function initSelectDrafts(options) {
  const drafts = simcordDrafts({
    ...options,
    dispatch(kind, body) {
      options.dispatch(kind, body);
      if (OF_PEOPLE.test(body.control_key)) drafts.clearSelection(body.control_key);
    },
  });
  return {
    ...drafts,
    admission: (context) => drafts.admission({ ...context, pendingAction: null }),
    updateContext: (context) => drafts.updateContext({ ...context, pendingAction: null }),
  };
}
