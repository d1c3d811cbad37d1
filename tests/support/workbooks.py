"""Makes, corrects and prints workbooks with openpyxl, which shares no code with our reader or writer."""

import datetime
import json
import sys

import openpyxl


def messy(path):
    book = openpyxl.Workbook()
    book.active.title = "Read me"
    book.active["A1"] = "Exported by the help desk"
    sheet = book.create_sheet("March")
    sheet["B1"] = "Tickets of March"
    sheet.merge_cells("B1:E1")
    rows = [
        ["Ticket", "Opened", "Amount", "Paid", "Body"],
        [42, datetime.date(2026, 3, 1), 1234.567, True, "Refund me, please"],
        ["007", datetime.date(2026, 3, 2), -0.0015, False, 'Grüße,\nit is "odd"'],
        [],
        [123456789012, 46082.9999999, None, None, "=1+1 odd"],
        [45, None, None, None, None],
        [46, 46084, 1e20, None, "Rather odd"],
    ]
    for number, row in enumerate(rows, 3):
        for column, value in enumerate(row, 2):
            sheet.cell(number, column, value)
    sheet["F7"].data_type = "s"
    sheet["B4"].number_format = "00000"
    sheet["C4"].number_format = "dd.mm.yyyy"
    sheet["C5"].number_format = "mm-dd-yy"
    sheet["D4"].number_format = "#,##0.00"
    sheet["C7"].number_format = "yyyy-mm-dd hh:mm:ss"
    sheet["D9"].number_format = "0"
    # Excel's built-in format for a date in Chinese, which openpyxl has no name for.
    sheet["C9"].number_format = "0"
    sheet["C9"]._style.numFmtId = 31
    book.save(path)


def correct(path, edits):
    """Sets cells, deletes the last row, swaps the first two, and adds a sheet."""
    book = openpyxl.load_workbook(path)
    sheet = book.worksheets[0]
    for place, value in json.loads(edits).items():
        sheet[place] = value
    sheet.delete_rows(sheet.max_row)
    sheet.move_range("A2:Z2", rows=2)
    sheet.delete_rows(2)
    book.create_sheet("Remarks")["A1"] = "Ask Ann"
    book.save(path)


def show(path):
    sheet = openpyxl.load_workbook(path).worksheets[0]
    lists = {str(rule.sqref): rule.formula1.split("!") for rule in sheet.data_validations.dataValidation}
    shown = {
        "rows": [[cell.value for cell in row] for row in sheet],
        "formulas": [cell.coordinate for row in sheet for cell in row if cell.data_type == "f"],
        "marked": [row[0].row for row in sheet if row[0].fill.fill_type],
        "frozen": sheet.freeze_panes,
        "lists": {at: [row[0].value for row in sheet.parent[name][cells]] for at, (name, cells) in lists.items()},
    }
    print(json.dumps(shown, default=str))


globals()[sys.argv[1]](*sys.argv[2:])
