import { defineMessages } from "./define-messages";

export const data = defineMessages({
  en: {
    description: "Bring in your roster, scores and platform logs, and take the results out.",
    kinds: { roster: "Roster", teaching: "Teaching", scores: "Scores", logs: "Platform logs", feedback: "Feedback" },
    import: {
      title: "Import a file",
      description: "Every file is checked first, and nothing is stored until you confirm. Start with the roster.",
      kind: "Kind of file",
      template: "Download a template",
      columns: {
        teaching:
          "One row for each teacher, course and class, with <c>term</c> (such as 2026 autumn or 2026-2027-1), " +
          "<c>course</c>, <c>class</c>, <c>staff_id</c> and <c>class_size</c>. Co-teachers are further rows.",
        feedback:
          "One row for each rating by a student, with <c>staff_id</c>, <c>date</c>, <c>course</c>, <c>response</c>, " +
          "<c>keyword</c>, <c>score</c>, <c>min</c> and <c>max</c>. The response groups one student’s rows and is " +
          "not kept. Groups of fewer than five students are left out.",
        roster:
          "One row for each person, with <c>staff_id</c> and <c>name</c>. Optional: <c>email</c>, " +
          "<c>department</c> (such as Engineering > Mechanics), <c>role</c> (teacher, observer, head or " +
          "administrator) and <c>platform_id</c>. Any other column becomes a filter in Cohorts. People who are " +
          "not in the file stay as they are.",
        scores:
          "One row for each rating, with <c>staff_id</c>, <c>date</c>, <c>source</c>, <c>keyword</c>, " +
          "<c>score</c>, <c>min</c> and <c>max</c>. Optional: <c>rater</c>. The source is self, observation, " +
          "assessment, interview or feedback. The keywords are listed under Export, below.",
        logs: "One row for each action on your learning platform, with <c>staff_id</c>, <c>time</c> and <c>action</c>. Optional: <c>id</c>. Files may overlap: no action is counted twice.",
      },
      drop: "Drop a file here, or choose one",
      dropHint: "CSV, up to {maxMb, number} MB. In Excel, save the sheet as “CSV UTF-8”.",
      dropAnother: "Drop or choose another file, or this one again once you have corrected it.",
      tooLarge: "“{name}” is larger than {maxMb, number} MB. Split it into several files.",
      unreadable: "“{name}” could not be opened. Choose a file, not a folder, and close any program that is using it.",
      checking: "Checking the file. Nothing is being stored yet.",
      overtaken: "Nothing was imported: the stored data changed after the check, and some rows are now bad.",
      store: "Import {count, plural, one {# row} other {# rows}}",
      storeGood: "Import the {count, plural, one {good row} other {# good rows}} only",
    },
    reading: {
      automatic: "Work it out from the file",
      dateOrder: "Date order",
      dateOrderAsked: "Choose how this file writes its dates.",
      dateOrders: { "day-first": "Day first: 05/03 is 5 March", "month-first": "Month first: 05/03 is 3 May" },
      encoding: "Text encoding",
      encodingAsked: "Choose the encoding that this file was saved in.",
      encodings: {
        "utf-8": "Unicode (UTF-8)",
        "utf-16": "Unicode (UTF-16)",
        gb18030: "Simplified Chinese (GBK, GB18030)",
        big5: "Traditional Chinese (Big5)",
        shift_jis: "Japanese (Shift JIS)",
        "euc-kr": "Korean (EUC-KR)",
        "windows-1252": "Western European (Windows-1252)",
        "windows-1250": "Central European (Windows-1250)",
        "windows-1251": "Cyrillic (Windows-1251)",
      },
    },
    report: {
      verdicts: {
        ready: "Every row is good. Nothing is stored until you import.",
        nothingNew: "There is nothing new in this file.",
        someBad:
          "{refused, plural, one {# row is} other {# rows are}} bad, and nothing has been stored. Correct the " +
          "file and choose it again, or import the good rows now and the corrected file later: no row is stored " +
          "twice.",
        onlyBad:
          "{refused, plural, one {# row is} other {# rows are}} bad, and there is nothing else to import. Correct the file and choose it again.",
        imported:
          "“{fileName}” is imported{refused, plural, =0 {} one {, without its # bad row} other {, without its # bad rows}}.",
      },
      planned: { added: "To add", updated: "To update", repeated: "Already stored", refused: "Bad rows" },
      done: { added: "Added", updated: "Updated", repeated: "Already stored", refused: "Left out" },
    },
    badRows: {
      title: "Bad rows",
      note: "The row numbers are those that your spreadsheet shows.",
      first: "These are the first {listed, number} of {refused, number}, numbered as in your spreadsheet.",
      row: "Row",
      reason: "Reason",
    },
    sample: {
      title: "Do these names look right?",
      note: "If the letters are garbled, choose another text encoding above.",
      staffId: "Staff id",
      name: "Name",
      department: "Department",
    },
    unmatched: {
      title: "Actions that show no keyword",
      note: "Such actions are kept, and move no level. These are the most frequent.",
    },
    next: {
      roster: "Next, invite people to sign in, or import the scores that you already have.",
      scores: "Levels are being worked out now, and appear in Cohorts by themselves.",
      logs: "The actions are being added to each teacher’s evidence now.",
      teaching: "Campaigns and observations can now be set up for these classes.",
      feedback: "The results are in Student feedback, and count towards each teacher’s levels.",
      invite: "Invite people",
      importScores: "Import scores",
      cohorts: "Open Cohorts",
    },
    history: {
      title: "Recent imports",
      empty: "Nothing has been imported yet.",
      file: "File",
      when: "Imported",
      command: "On the server",
    },
    export: {
      title: "Export",
      description: "Tables to analyse elsewhere, as CSV or for Excel.",
      table: "What to export",
      tables: { scores: "Levels", evidence: "Evidence", keywords: "Keywords" },
      holds: {
        scores: "Each teacher’s level in each dimension, with its 80% interval and the next term’s forecast.",
        evidence:
          "Every piece of evidence behind the levels. Self-assessment answers that teachers keep private are left out.",
        keywords: "The keyword catalogue, with the ids that a scores file can use.",
      },
      unit: "Teachers",
      everyone: "Everyone",
      asOf: "As of",
    },
    scoring: {
      title: "Scoring",
      service: "Inference service",
      devices: {
        cpu: "Running on the CPU",
        cuda: "Running on a GPU (CUDA)",
        webgpu: "Running on a GPU (WebGPU)",
        unreachable: "Not answering",
      },
      unreachableNote:
        "New evidence is still saved, and levels catch up when the service is back. If this lasts, tell whoever runs the server.",
      levels: "Levels",
      waiting: "{count, plural, =0 {Up to date} one {# teacher waiting} other {# teachers waiting}}",
      forecaster: "Forecaster",
      trained: "Trained",
      untrained: "Not trained yet",
      trainedNote: "To train it on newer evidence, run <c>teachline train</c> on the server.",
      untrainedNote:
        "Forecasts are simple projections for now. Once you have several terms of evidence, run <c>teachline train</c> on the server.",
    },
  },
  zh: {
    description: "导入名册、评分和平台日志，导出结果。",
    kinds: { roster: "名册", teaching: "任课表", scores: "评分", logs: "平台日志", feedback: "学生评教" },
    import: {
      title: "导入文件",
      description: "每个文件都会先经过检查，您确认后才会保存。请先导入名册。",
      kind: "文件类型",
      template: "下载模板",
      columns: {
        teaching:
          "每位教师的每门课程、每个班级一行，须有 <c>学期</c>（如“2026秋”或“2026-2027-1”）、<c>课程</c>、<c>班级</c>、<c>工号</c> 和 <c>人数</c>。合上一门课的教师各占一行。",
        feedback:
          "学生的每条评分一行，须有 <c>工号</c>、<c>日期</c>、<c>课程</c>、<c>答卷编号</c>、<c>关键词</c>、<c>得分</c>、<c>最低分</c> 和 <c>最高分</c>。答卷编号只用于归并同一学生的评分，不会保存。不足 5 人的组不会导入。",
        roster:
          "每人一行，须有 <c>工号</c> 和 <c>姓名</c> 两列，可选 <c>邮箱</c>、<c>部门</c>（如“工学院 > 机械系”）、<c>角色</c>（教师、听课人、负责人或管理员）和 <c>平台账号</c>。其他列会成为群体分析中的筛选条件。文件中没有的人员保持不变。",
        scores:
          "每条评分一行，须有 <c>工号</c>、<c>日期</c>、<c>来源</c>、<c>关键词</c>、<c>得分</c>、<c>最低分</c> 和 <c>最高分</c>，可选 <c>评分人</c>。来源为自评、课堂观察、测评、访谈或学生反馈。关键词目录可在下方“导出”中下载。",
        logs: "教学平台上的每次操作一行，须有 <c>工号</c>、<c>时间</c> 和 <c>操作</c>，可选 <c>事件编号</c>。多个文件的内容可以重叠，同一操作不会重复计入。",
      },
      drop: "将文件拖到此处，或点击选择",
      dropHint: "CSV 文件，不超过 {maxMb, number} MB。在 Excel 中请另存为“CSV UTF-8”。",
      dropAnother: "可拖入或选择其他文件；修改本文件后请重新选择。",
      tooLarge: "“{name}”超过 {maxMb, number} MB，请拆分为多个文件。",
      unreadable: "无法打开“{name}”。请选择文件而不是文件夹，并关闭正在使用它的程序。",
      checking: "正在检查文件，此时不会保存任何内容。",
      overtaken: "未导入任何内容：检查之后系统中的数据发生了变化，部分行现在有误。",
      store: "导入 {count, number} 行",
      storeGood: "只导入无误的 {count, number} 行",
    },
    reading: {
      automatic: "根据文件自动判断",
      dateOrder: "日期顺序",
      dateOrderAsked: "请选择此文件的日期写法。",
      dateOrders: { "day-first": "日在前：05/03 是 3 月 5 日", "month-first": "月在前：05/03 是 5 月 3 日" },
      encoding: "文字编码",
      encodingAsked: "请选择此文件保存时所用的编码。",
      encodings: {
        "utf-8": "Unicode（UTF-8）",
        "utf-16": "Unicode（UTF-16）",
        gb18030: "简体中文（GBK、GB18030）",
        big5: "繁体中文（Big5）",
        shift_jis: "日文（Shift JIS）",
        "euc-kr": "韩文（EUC-KR）",
        "windows-1252": "西欧（Windows-1252）",
        "windows-1250": "中欧（Windows-1250）",
        "windows-1251": "西里尔文（Windows-1251）",
      },
    },
    report: {
      verdicts: {
        ready: "所有行均无误。点击导入后才会保存。",
        nothingNew: "此文件中没有新内容。",
        someBad:
          "有 {refused, number} 行有误，尚未保存任何内容。您可以修改文件后重新选择；也可以先导入无误的行，稍后再导入修改后的文件，同一行不会重复保存。",
        onlyBad: "有 {refused, number} 行有误，此外没有可导入的内容。请修改文件后重新选择。",
        imported: "已导入“{fileName}”{refused, plural, =0 {} other {，跳过了有误的 # 行}}。",
      },
      planned: { added: "将新增", updated: "将更新", repeated: "已存在", refused: "有误" },
      done: { added: "新增", updated: "更新", repeated: "已存在", refused: "跳过" },
    },
    badRows: {
      title: "有误的行",
      note: "行号与表格软件中显示的一致。",
      first: "共 {refused, number} 行，这里列出前 {listed, number} 行。行号与表格软件中显示的一致。",
      row: "行号",
      reason: "原因",
    },
    sample: {
      title: "这些姓名显示正确吗？",
      note: "如果出现乱码，请在上方改选文字编码。",
      staffId: "工号",
      name: "姓名",
      department: "部门",
    },
    unmatched: { title: "未对应任何关键词的操作", note: "这类操作会保留，但不影响能力水平。以下是最常见的几种。" },
    next: {
      roster: "接下来可以邀请人员登录，或导入已有的评分。",
      scores: "正在计算能力水平，结果会自动出现在群体分析中。",
      logs: "正在将这些操作计入各位教师的证据。",
      teaching: "现在可以为这些班级发起调查、安排听课了。",
      feedback: "结果已显示在“学生评教”中，并计入各位教师的能力水平。",
      invite: "邀请人员",
      importScores: "导入评分",
      cohorts: "打开群体分析",
    },
    history: {
      title: "最近的导入",
      empty: "尚未导入任何文件。",
      file: "文件",
      when: "导入时间",
      command: "在服务器上导入",
    },
    export: {
      title: "导出",
      description: "导出为 CSV 或 Excel 文件，以便另行分析。",
      table: "导出内容",
      tables: { scores: "能力水平", evidence: "证据", keywords: "关键词" },
      holds: {
        scores: "每位教师在各维度的水平，以及 80% 区间和下学期的预测。",
        evidence: "能力水平所依据的每条证据。教师未共享的自评答案不在其中。",
        keywords: "关键词目录，含评分文件中可使用的编号。",
      },
      unit: "教师范围",
      everyone: "全部",
      asOf: "截至日期",
    },
    scoring: {
      title: "计分状态",
      service: "推理服务",
      devices: {
        cpu: "运行于 CPU",
        cuda: "运行于 GPU（CUDA）",
        webgpu: "运行于 GPU（WebGPU）",
        unreachable: "没有响应",
      },
      unreachableNote: "新证据仍会保存，服务恢复后水平会自动更新。如果长时间未恢复，请联系服务器维护人员。",
      levels: "能力水平",
      waiting: "{count, plural, =0 {已是最新} other {# 位教师等待计算}}",
      forecaster: "预测模型",
      trained: "已训练",
      untrained: "尚未训练",
      trainedNote: "如需用更新的证据重新训练，请在服务器上运行 <c>teachline train</c>。",
      untrainedNote: "目前的预测只是简单推算。积累几个学期的证据后，请在服务器上运行 <c>teachline train</c>。",
    },
  },
});
