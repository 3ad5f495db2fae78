<!-- The planners' code loads when their tab is first shown. -->
<script lang="ts">
  import type { Subject } from '../../fleet/planning/subject';
  import { loadTools } from '../../games/registry';
  import type { Session } from '../state/session.svelte';

  const { session, shipId }: { session: Session<Subject>; shipId?: string } = $props();
</script>

{#await Promise.all([import('./PlanTab.svelte'), loadTools(session.game.id)]) then [{ default: PlanTab }, tools]}
  <PlanTab {session} {tools} {shipId} />
{/await}
