"""What Handling adds to a Test, on average."""

from chaselib.veil import odds
from chaselib.veil.data.dice import MAX_HANDLING
from chasewidgets.ui.charts import line_chart
from chasewidgets.ui.markup import Child
from chasewidgets.ui.panel import Panel


class AverageHits(Panel):
    name = "veil-average-hits"

    def view(self) -> Child:
        targets = range(25, 126, 10)
        means = {
            f"Handling {n}": [odds.handling_hits(target, n).mean() for target in targets]
            for n in range(MAX_HANDLING + 1)
        }
        plain, best = (odds.handling_hits(65, n).mean() for n in (0, MAX_HANDLING))
        reading = (
            f"At a target of 65, the best Handling lifts the average from {float(plain):.1f} "
            f"Hits to {float(best):.1f}. It never makes a pass more likely."
        )
        return line_chart(reading, "Success Target", targets, means, y_title="Average Hits")
