<script lang="ts">
  import type { Table } from '../../core/report';

  const { table, totals = false }: { table: Table; /** Sets the last row in bold. */ totals?: boolean } = $props();
  const ALIGN = { start: 'left', middle: 'center', end: 'right' };
  /** So few characters stay on one line, or the "2" of "Rock 2" would pass for a figure. */
  const BRIEF = 12;
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div role="group" aria-label={table.title ?? 'Table'} tabindex="0">
  <table class={{ totals }}>
    {#if table.title}<caption class="eyebrow">{table.title}</caption>{/if}
    <thead>
      <tr>
        {#each table.columns as { heading, align = 'start' }, index (index)}
          <svelte:element this={heading ? 'th' : 'td'} class="hint" style:text-align={ALIGN[align]}>
            {heading}
          </svelte:element>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each table.rows as cells, row (row)}
        <tr>
          {#each table.columns as { align = 'start' }, index (index)}
            <td
              class={{ figure: align === 'end', brief: (cells[index] ?? '').length <= BRIEF }}
              style:text-align={ALIGN[align]}
            >
              {cells[index]}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    flex: none;
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 12px;
  }
  caption {
    padding: 4px 0;
    text-align: left;
  }
  tr > :global(*) {
    padding: 3px 6px;
    border-bottom: 1px solid var(--line);
    vertical-align: top;
  }
  tr > :global(:first-child) {
    padding-left: 0;
  }
  tr > :global(:last-child) {
    padding-right: 0;
  }
  thead tr > :global(*) {
    font-weight: 500;
    vertical-align: bottom;
  }
  .brief {
    white-space: nowrap;
  }
  .totals tbody tr:last-child {
    font-weight: 600;
  }
</style>
