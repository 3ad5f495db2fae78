<script lang="ts">
  import type { Table } from '../../core/report';
  import DataTable from './DataTable.svelte';
  import FirstRows from './FirstRows.svelte';

  const { table }: { table: Table } = $props();
</script>

<FirstRows rows={table.rows} first={30}>
  {#snippet children(rows)}<DataTable table={{ ...table, rows }} />{/snippet}
</FirstRows>
